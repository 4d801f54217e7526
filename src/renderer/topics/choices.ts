// Which topic the Topics view shows, so that other views can lead to one.
import type { TopicModelName } from '../../shared/api/topics.ts';
import { useCity } from '../components/CitySelect.tsx';
import { showView, useChoice } from '../state/navigation.ts';

export const useTopicModel = (): [TopicModelName, (model: TopicModelName) => void] =>
  useChoice<TopicModelName>('topicModel', 'atcf');

/** 0 until one is chosen. */
export const useTopicNumber = (): [number, (number: number) => void] => useChoice('topic', 0);

export function useShowTopic(): (city: string, model: TopicModelName, number: number) => void {
  const [, setCity] = useCity();
  const [, setModel] = useTopicModel();
  const [, setNumber] = useTopicNumber();
  return (city, model, number) => {
    setCity(city);
    setModel(model);
    setNumber(number);
    showView('topics');
  };
}
